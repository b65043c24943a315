"""A page's formulas, written on one line."""

from xml.etree.ElementTree import Element

from yoten.reading.notation import after, fraction, root, script


def formula(element: Element) -> str:
    if element.tag.startswith("annotation") or element.tag == "mphantom":
        return ""
    parts = [formula(child) for child in element]
    match element.tag, parts:
        case "mfrac", [above, below]:
            return fraction(above, below)
        case "msup", [base, power]:
            return base + script(power, 1)
        case "msub" | "munder", [base, index]:
            return base + script(index, -1)
        case "msubsup" | "munderover", [base, index, power]:
            return base + script(index, -1) + script(power, 1)
        case "mroot", [base, degree]:
            return root(degree, base)
    line = (element.text or "").strip()
    for part in parts:
        line += after(line, part)
    return root("", line) if element.tag == "msqrt" else line
