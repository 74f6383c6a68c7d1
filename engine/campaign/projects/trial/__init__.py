"""The trial of a proposal, for the master's card. It is slow work, and never draws on the game's dice."""
