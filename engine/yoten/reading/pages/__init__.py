"""Printed pages: from a PDF's glyphs or a scan's pixels to running text, and back to its place.

`reader` gives one page, and `flow` makes one text of them all. On the way:

    pdfium, streams, artwork, spans, text_layer, forms    what a PDF draws
    pictures, scans, strips, ink                          what a picture shows
    lines, mending                                        glyphs side by side make a line
    furniture, heads                                      what is on the page but not of the text
    ruling, stacks, wraps, table_rows, blocks, order      lines one below another make paragraphs
    locating                                              where on its page a quotation stands

Distances are in ems wherever they can be, so that no rule depends on the size of the type.
"""
