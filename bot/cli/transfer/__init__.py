"""`keeper export` and `keeper import`: one campaign, from database to database."""
