import { type ReactNode, useRef } from "react";
import { Scroller } from "../ui/parts";
import { save } from "../ui/save";

const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-opacity",
  "opacity",
];
const TYPE = ["font-family", "font-size", "font-weight"];
/** A drawing for a phone may grow to this on a tablet. */
const LEAST_ROOM = 460;

type Props = {
  title: string;
  width: number;
  height: number;
  /** For a picture with nothing in it to read or to follow. */
  description?: string;
  controls?: ReactNode;
  below?: ReactNode;
  children: ReactNode;
};

export function Figure({ title, width, height, description, controls, below, children }: Props) {
  const picture = useRef<SVGSVGElement>(null);
  const name = `${title.toLowerCase().replaceAll(" ", "-")}.svg`;
  return (
    <div className="card stack">
      <div className="row figure-head">
        <h2>{title}</h2>
        {controls}
        <button
          type="button"
          className="last"
          aria-label={`Export SVG: ${title}`}
          onClick={() => picture.current && save(name, standalone(picture.current))}
        >
          Export SVG
        </button>
      </div>
      <Scroller label={title}>
        <svg
          ref={picture}
          viewBox={`0 0 ${width} ${height}`}
          role={description && "img"}
          className="drawing"
          style={{ maxWidth: Math.max(width, LEAST_ROOM) }}
        >
          <title>{description ?? title}</title>
          <rect width={width} height={height} className="paper" />
          {children}
        </svg>
      </Scroller>
      {below}
    </div>
  );
}

/** A file that looks the same without our style sheets. */
function standalone(picture: SVGSVGElement): Blob {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  picture.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of element.matches("text, tspan") ? [...PAINT, ...TYPE] : PAINT) {
      copies[index]?.setAttribute(name, style.getPropertyValue(name));
    }
    copies[index]?.removeAttribute("href");
  });
  copy.removeAttribute("style");
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}
