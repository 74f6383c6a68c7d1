from pathlib import Path

from content.user_files.pack_file import sample

SEQUEL = "creatures:\n  ogress: {hp: 9, armor: 10, cost: 5, weapon: ladle}\n"


def test_a_sound_pack_is_listed_and_a_later_one_may_build_on_it(keeper):
    Path("one.yaml").write_text(sample("en"))
    Path("two.yaml").write_text(SEQUEL)
    ran = keeper("check", "one.yaml", "two.yaml", "--lang", "en")
    assert ran.code == 0
    assert "Creatures, replaced: goblin" in ran.out
    assert ran.out.endswith("two.yaml: no mistakes.\n➕ Creatures: ogress\n")


def test_a_faulty_or_missing_pack_ends_with_one_message(keeper):
    Path("two.yaml").write_text(SEQUEL)
    faulty, missing = keeper("check", "two.yaml"), keeper("check", "three.yaml")
    assert (faulty.code, faulty.out, missing.code) == (1, "", 1)
    assert faulty.err.startswith("two.yaml, строка 2: неизвестное оружие «ladle».")
    assert missing.err == "three.yaml: такого файла нет."
