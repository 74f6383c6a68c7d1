"""The battle engine: ranks, attacks, orders and forecasts. Start at `engine.battle.battle.Battle`."""
