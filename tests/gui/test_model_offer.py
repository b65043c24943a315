from PySide6.QtWidgets import QFileDialog

from yoten.meaning import files
from yoten.meaning.catalogue import MODELS
from yoten.meaning.networks import installed_models
from yoten.work import Progress
from yoten_gui.shell import model_offer
from yoten_gui.shell.model_offer import ModelOffer


def test_nothing_is_offered_where_the_models_are_whole(models, window, settle):
    window.model_offer.look_for_damage()
    settle()
    assert not window.model_offer.isVisible()


def test_a_download_shows_its_progress_and_can_be_stopped(
    no_models, window, monkeypatch, qtbot, settle
):
    def endless(_source):
        while True:
            yield Progress("Downloading", 1, 4)

    monkeypatch.setattr(model_offer, "install_models", endless)
    offer = window.model_offer
    assert offer.isVisible()
    offer.download.click()
    qtbot.waitUntil(lambda: (offer.bar.value(), offer.bar.maximum()) == (1, 4))
    assert not offer.download.isVisible()
    offer.stop.click()
    settle()
    assert offer.download.isVisible()
    assert "words alone" in offer.message.text()


def test_damaged_models_are_mended_from_a_folder(
    models, request, session, show, monkeypatch, settle
):
    def install_from(folder):
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
        offer.from_folder.click()
        settle()

    whole = files.model_folder(MODELS[0]).parent
    own = request.getfixturevalue("no_models")
    (own / files.folder_name(MODELS[0])).mkdir(parents=True)
    offer = show(ModelOffer(session))
    offer.look_for_damage()
    settle()
    assert "damaged" in offer.message.text()
    install_from(own / files.folder_name(MODELS[0]))
    assert "holds neither" in offer.message.text()
    install_from(whole)
    assert not offer.isVisible()
    assert installed_models().splitter.split(["wall"]) == models.splitter.split(["wall"])
