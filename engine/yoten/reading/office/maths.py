"""Office's equations, written on one line: `(a+b)/2`, `x²`, `√2`."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from yoten.reading.notation import after, fraction, root, script
from yoten.reading.office.package import children, switch, value_at


class Equations:
    def __init__(self, hides: Callable[[Element], bool] = lambda run: False) -> None:
        self._hides = hides

    def text(self, element: Element | None) -> str:
        if element is None or element.tag in ("del", "moveFrom") or element.tag.endswith("Pr"):
            return ""
        if element.tag == "t":
            return element.text or ""
        if element.tag == "r" and self._hides(element):
            return ""
        if switch(element, "phantPr/show") is False:
            return ""
        deleted = element.find(f"{element.tag}Pr/ctrlPr/del") is not None
        built = None if deleted else self._scripted(element) or self._arranged(element)
        return self._in_turn(element) if built is None else built

    def _in_turn(self, element: Element) -> str:
        line = ""
        for child in children(element):
            line += after(line, self.text(child)) if child.tag == "f" else self.text(child)
        return line

    def _scripted(self, element: Element) -> str | None:
        if element.tag not in ("sSup", "sSub", "sSubSup", "sPre", "limLow", "limUpp", "nary"):
            return None
        lower = element.find("lim" if element.tag == "limLow" else "sub")
        upper = element.find("lim" if element.tag == "limUpp" else "sup")
        scripts = script(self.text(lower), -1) + script(self.text(upper), 1)
        base = self.text(element.find("e"))
        if element.tag == "nary":
            return f"{value_at(element, 'naryPr/chr', '∫')}{scripts} {base}"
        return scripts + base if element.tag == "sPre" else base + scripts

    def _arranged(self, element: Element) -> str | None:
        def each(tag: str, between: str = "") -> str:
            return between.join(map(self.text, element.findall(tag)))

        match element.tag:
            case "f" if value_at(element, "fPr/type") == "noBar":
                return f"{each('num')}, {each('den')}"
            case "f":
                return fraction(each("num"), each("den"))
            case "rad":
                return root(each("deg"), each("e"))
            case "d":
                inside = each("e", value_at(element, "dPr/sepChr", "|"))
                opener = value_at(element, "dPr/begChr", "(")
                return opener + inside + value_at(element, "dPr/endChr", ")")
            case "func":
                return f"{each('fName')} {each('e')}"
            case "acc" | "bar":
                usual = "\u0302" if element.tag == "acc" else "\u0305"
                return each("e") + value_at(element, "accPr/chr", usual)
            case "m" | "eqArr":
                return each("mr", "; ") or each("e", "; ")
            case "mr":
                return each("e", ", ")
        return None
