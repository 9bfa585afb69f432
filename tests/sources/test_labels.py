import pytest

from tests.sources.samples import save
from wvt_graph.errors import InputError
from wvt_graph.sources import read_labels


@pytest.mark.parametrize("top", ["id;label", "\ufeffMy labels\r\n\r\nVideo ID;Topic"])
def test_labels(tmp_path, top):
    path = save(tmp_path / "labels.csv", f"{top}\n007;flood \nb;\nc;?\n007;flood\n")
    assert read_labels(path).rows() == [("007", "flood"), ("b", None), ("c", "?")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,label\na,x\na,y", "line 3, an id comes again"),
        ("id,label\n#NAME?,x", "line 2, the id is missing"),
        ("id,label\na,x,y", "line 2, it has 3 cells"),
        ("id,colour\na,x", "needs the columns id and label"),
        ("id,label\n", "empty"),
    ],
)
def test_doubtful_labels_are_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_labels(save(tmp_path / "labels.csv", text))
