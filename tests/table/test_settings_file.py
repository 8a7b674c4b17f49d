import pytest

from assistant.core.errors import UserError
from assistant.core.settings import Settings
from assistant.table.settings_file import load_settings, remember

SAVED = '{\r\n "address": "Zoë",\r\n "speed": 7\r\n}\r\n'


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_saved_by_notepad_is_read(file, encoding):
    file.write_bytes(SAVED.encode(encoding))
    assert load_settings() == Settings(address="Zoë", speed=7)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "Zoe"])
def test_another_encoding_is_told_how_to_be_saved(file, encoding, name):
    file.write_bytes(SAVED.replace("Zoë", "Zoë" if encoding == "cp1252" else name).encode(encoding))
    with pytest.raises(UserError, match=r"settings\.json .* save it again as UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    ("key", "hint"), [("volum", 'mean "volume"'), ("SPEED", 'mean "speed"'), ("xyz", "are speed")]
)
def test_a_misspelt_key_is_named_and_never_erased(file, key, hint):
    file.write_text(saved := f'{{"{key}": 3}}')
    for use in (load_settings, lambda: remember(Settings(), Settings(speed=6))):
        with pytest.raises(UserError, match=f'"{key}" is not a setting.*{hint}'):
            use()
    assert file.read_text() == saved
