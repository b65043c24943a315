"""PNG and JPEG files, opened as a viewer shows them."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps

from yoten.reading.limits import PICTURE_PIXELS, too_many_pixels
from yoten.reading.refusals import parsing


def open_picture(path: Path, pixels: int) -> Image.Image:
    """Return the picture upright and on white, with an area of at most `pixels` squared."""
    with (
        parsing(),
        warnings.catch_warnings(action="ignore"),
    ):  # Pillow warns of what is refused here
        try:
            file = Image.open(path, formats=("PNG", "JPEG"))
        except Image.DecompressionBombError:
            raise too_many_pixels() from None
        with file:
            if file.width * file.height > PICTURE_PIXELS:
                raise too_many_pixels()
            picture = ImageOps.exif_transpose(file)
        if picture.mode.startswith("I"):  # 16 bits, which converting would clip to white
            picture = picture.point(lambda level: level / 256)
        picture = picture.convert("RGBA")
        shrink = min(1, pixels / (picture.width * picture.height) ** 0.5)
        picture.thumbnail((picture.width * shrink, picture.height * shrink))
        paper = Image.new("RGB", picture.size, "white")
        paper.paste(picture, mask=picture)
        return paper
