"""The order in which a page's blocks are read: columns in turn, and a table row by row."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from yoten.reading.pages.blocks import Block, Kind
from yoten.reading.pages.wraps import NARROWEST_COLUMN


def in_reading_order(blocks: list[Block]) -> Iterator[Block]:
    """Read down the page, and column by column wherever a gutter runs through several blocks."""
    regions: list[list[list[Block]]] = []
    for band in _bands(blocks):
        if regions and _goes_on([block for each in regions[-1] for block in each], band):
            regions[-1].append(band)
        else:
            regions.append([band])
    for bands in regions:
        region = [block for band in bands for block in band]
        gutter = next((x for x in _gutters(region) if _parts_columns(x, region)), None)
        if gutter is None:
            for band in bands:
                yield from _row(band)
        else:
            yield from in_reading_order([block for block in region if block.left < gutter])
            yield from in_reading_order([block for block in region if block.left >= gutter])


def _bands(blocks: list[Block]) -> list[list[Block]]:
    """Group the blocks that stand side by side."""
    bands: list[list[Block]] = []
    bottom = float("-inf")
    for block in sorted(blocks, key=lambda block: block.top):
        if block.top + min(2, block.height / 2) >= bottom:
            bands.append([])
        bands[-1].append(block)
        bottom = max(bottom, block.bottom)
    return bands


def _gutters(blocks: list[Block]) -> Iterator[float]:
    """Yield where each column but the first begins."""
    blocks = sorted(blocks, key=lambda block: block.left)
    reach = blocks[0].right
    for block in blocks[1:]:
        if block.left > reach:
            yield block.left
        reach = max(reach, block.right)


def _goes_on(region: list[Block], band: list[Block]) -> bool:
    """Whether the columns of `region` go on down through `band`."""
    if _is_table(region) and not _is_table(band):
        return False
    return all(next(_gutters(blocks), None) is not None for blocks in (region, region + band))


def _is_table(blocks: list[Block]) -> bool:
    return len(blocks) > 2 and all(block.kind is Kind.INSET for block in blocks)


def _parts_columns(gutter: float, blocks: list[Block]) -> bool:
    """Whether there is prose or a list on one side, and more than labels on the other."""
    wide = [
        block
        for block in blocks
        if block.paragraphs and block.width > NARROWEST_COLUMN * block.paragraphs[0][0].height
    ]
    return len({block.left < gutter for block in wide}) == 2 and any(
        x.is_prose or len(x.paragraphs) > 2 for x in wide
    )


def _row(band: list[Block]) -> Iterator[Block]:
    gutters = list(_gutters(band))
    if not gutters:
        yield from sorted(band, key=lambda block: (block.top, block.left))
        return
    by_left = sorted(band, key=lambda block: block.left)
    for _, column in groupby(by_left, lambda block: bisect_right(gutters, block.left)):
        for part in _bands(list(column)):
            yield from _row(part)
