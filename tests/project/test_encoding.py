import numpy as np
import pytest

from yoten import messages
from yoten.messages import InputError, tr, trn
from yoten.project.database import ProjectError
from yoten.project.encoding import decode, encode


def test_a_note_is_read_in_the_language_of_whoever_opens_it(monkeypatch):
    cause = InputError("No {thing}.", thing="{parser}")
    notes = [
        trn(1200, "{n} row", "{n} rows, {share:.0%}. {cause}", share=np.float32(0.5), cause=cause)
    ]
    stored = encode([*notes, "No {thing}."])
    monkeypatch.setattr(messages, "_translate", lambda text: text.replace("No", "Kein"))
    assert decode(stored, list[str]) == ["1,200 rows, 50%. Kein {parser}.", "No {thing}."]
    assert encode(decode(stored, list[str])) == stored


@pytest.mark.parametrize("field", ["{x.__class__}", "{x:999999999}", "{x} {y}", "{x"])
def test_a_stored_message_that_no_release_wrote_is_damage(field):
    stored = encode(tr("{x}", x=1)).replace(b"{x}", field.encode())
    with pytest.raises(ProjectError, match="damaged"):
        decode(stored, str)
