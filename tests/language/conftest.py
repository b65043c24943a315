import pytest

from yoten.language.parsers import parser_status


@pytest.fixture
def parser(language):
    status = next(status for status in parser_status() if status.language == language)
    if status.path is None:
        pytest.skip(f"{status.name} is not installed: run `yoten parsers install`")
    return status
