import pytest

from yoten.reading.decoding import UndecodableError, decode_bytes


def test_mac_roman_is_asked_about_and_not_taken_for_windows_1252():
    text = "The café was lovely, but it’s loud and “busy” at night. We would return.\n" * 8
    with pytest.raises(UndecodableError):
        decode_bytes(text.encode("mac_roman"), None)
    assert decode_bytes(text.encode("mac_roman"), "mac-roman").text == text
    assert decode_bytes(text.encode("cp1252"), None).text == text
