"""What is made of a battle's log: its abridged form, its story and its replay."""
