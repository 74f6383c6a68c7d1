"""What effects do to the campaign: after a battle and between turns, to its creatures and its raids."""
