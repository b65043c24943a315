import pytest

from yoten.export.tables import Table, write_table
from yoten.messages import InputError
from yoten.reading import links
from yoten.reading.links import read_pairs
from yoten.work import finish

PAIRS = [("room", "bed", 0.5), ("room", "train", -1), ("朝食", "パン", 1)]


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        (path := tmp_path / "links.txt").write_bytes(text.encode(encoding))
        return finish(read_pairs(path))

    return read_text


@pytest.mark.parametrize(
    "text",
    [
        "room,bed,0.5\nroom,train,-1\n朝食,パン,1\n",
        "room\tbed\t.5\r\nroom\ttrain\t−1\r\n\r\n朝食\tパン\t１",
        "room bed 0.5\nroom  train  cannot\n朝食　パン　must\n",
        "room;bed;0,5\nroom;train;-1\n朝食;パン;1,000\n",
        "room, bed, 50%\nroom, train, Cannot-link\n朝食、パン、1\n",
        "My links\t\t\n\t\t\nroom\tbed\t0.5\nroom\ttrain\t-1\n朝食\tパン\t1",
        "```csv\nroom,bed,0.5\nroom,train,-1\n朝食,パン,1\n```",
        "# mine, all mine\nword1,word2,weight\nroom,bed,0.5\nroom,train,-1\n朝食,パン,1\n",
        "My links,,\n,,\n重み,単語1,単語2\n0.5,room,bed\n-1,room,train\n1,朝食,パン\n",
        ",Word 1,Word 2,Weight,Note\n0,room,bed,0.5,x\n1,room,train,-1,\n2,朝食,パン,1,y\n",
        '"room","bed","20"\n"room","train","-40"\n"朝食","パン","40"\n',
    ],
)
def test_a_file_is_read_however_it_was_typed(read, text):
    assert read(text) == PAIRS


def test_a_pair_without_a_weight_is_a_must_link(read):
    assert read("room,train,-1\nroom,bed") == [("room", "train", -1), ("room", "bed", 1)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_encodings(read, encoding):
    text = "朝食,バイキング,1\n露天風呂,温泉,0.5\n駐車場,送迎バス,-1\n"
    assert read(text, encoding) == read(text)


def test_a_workbook(tmp_path):
    write_table(Table("Links", ("first", "second", "weight"), PAIRS), tmp_path / "links.xlsx")
    assert finish(read_pairs(tmp_path / "links.xlsx")) == PAIRS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("room,bed,heavy\nroom,train,1\n", "Row 1: the weight “heavy” is not a number"),
        ("room,bed,1\nroom,train,nan\n", "Row 2: the weight “nan”"),
        ("room,bed,1\n\nroom\n", "Row 3 should hold two words"),
        ("room,bed,1\nroom,0.5\n", "Row 2 should hold two words"),
        ("room,bed,0.5\nroom,train,\n", "Row 2 should hold two words"),
        ("room,bed,1\nroom,,1\n", "Row 2 should hold two words"),
        ("a,b,weight\nroom,bed,sofa,1\n", "Row 2 should hold two words"),
        ('room,bed,1\n"room\nbus,train,1\n', "row 2.*quotation mark"),
        ("word1,word2,weight\n", "no links"),
        ("", "no links"),
    ],
)
def test_a_malformed_file_is_refused_with_its_name_and_row(read, text, cause):
    with pytest.raises(InputError, match=f"links.txt.*{cause}"):
        read(text)


def test_a_missing_or_oversized_file_is_refused(read, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"gone\.csv"):
        finish(read_pairs(tmp_path / "gone.csv"))
    monkeypatch.setattr(links, "MAX_FILE_BYTES", 5)
    with pytest.raises(InputError, match="can be up to"):
        read("room,bed,1\n")
