"""Prints the price that the master's card would suggest for each bundled minion, beside its own cost."""

from statistics import fmean

from content.rulebook import bundled_rulebook
from engine.campaign.projects.trial.price import fair_price

if __name__ == "__main__":
    rules, errors = bundled_rulebook(), []
    for id, species in rules.creatures.items():
        if species.role == "minion":
            suggested = fair_price(rules, id).cost
            errors.append(abs(suggested - species.cost))
            print(f"{id:16} costs {species.cost:2}, suggested {suggested:2}")
    print(f"{errors.count(0)} of {len(errors)} exact, mean error {fmean(errors):.1f}, largest {max(errors)}")
