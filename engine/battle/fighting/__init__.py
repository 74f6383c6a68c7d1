"""The rules of a round: who acts, attacks, harm, statuses, movement, and the battle's end."""
