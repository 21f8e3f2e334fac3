import pickle

import pytest

from gambett.yaml_file import YamlError, YamlFile


def values(data):
    file = YamlFile(data, "f.yaml", "file")
    return {name: file.text(value) for name, (_, value) in file.fields(file.root).items()}


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("a: no\nb: 010\nc: 1.50", {"a": "no", "b": "010", "c": "1.50"}),
        ("a: &why slip\nb: *why", {"a": "slip", "b": "slip"}),
        ("a: é".encode("utf-16"), {"a": "é"}),
        ("%YAML 1.3\n---\na: b", {"a": "b"}),
    ],
    ids=["guessed types", "an alias", "UTF-16", "refused by the fast loader alone"],
)
def test_values_stay_as_written(data, expected):
    assert values(data) == expected


def test_an_error_keeps_its_place_between_processes():
    with pytest.raises(YamlError) as raised:
        values("a: b\n\tc: d")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.code, copy.place[0]) == ("bad-yaml", 2)
    assert str(copy).endswith("(there is a tab here: use plain spaces)")
