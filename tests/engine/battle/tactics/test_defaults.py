"""By default no trait or stock project lowers its own side's chance, unless the book gives it a price."""

import pytest

from content.rulebook import bundled_rulebook
from tests.benchmarks.defaults import PRICED, gain, noise

RUNS = 40
MATCHES = [("archers", "militia"), ("archers", "undead"), ("lord", "militia"), ("mob", "knights")]
"""Those of the benchmark in which a bad default has done the most harm."""


@pytest.mark.parametrize("id", sorted(bundled_rulebook().traits | bundled_rulebook().stock))
def test_it_does_not_hurt(id):
    gains = [gain(army, enemy, id, RUNS) for army, enemy in MATCHES if (id, enemy) not in PRICED]
    assert all(each > -noise(RUNS) for each in gains)
    assert sum(gains) > -noise(RUNS * len(MATCHES)) * len(MATCHES)
