import zipfile


def all_bytes(path):
    """The file, with every member of an archive unpacked, so that metadata is searched too."""
    data = path.read_bytes()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            data += b"".join(map(archive.read, archive.namelist()))
    return data


def found_in(path, *texts):
    data = all_bytes(path)
    return [text for text in texts if any(text.encode(e) in data for e in ("utf-8", "utf-16-le"))]
