"""The review and trial of a proposal, for the master's card. Neither draws on the game's dice."""
