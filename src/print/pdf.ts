// Writes pages of SVG as a PDF. It knows the few elements and attributes that our own drawings use.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import PDFDocument from 'pdfkit';
import { InputError, quote } from '../engine/errors.ts';
import { listed } from '../engine/words.ts';

const POINTS_A_MILLIMETRE = 72 / 25.4;
const INHERITED = ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin', 'stroke-dasharray', 'color'];

/** Each is a regular and a bold font. A text is set in the first that has all its letters. */
export type Typefaces = readonly (readonly [regular: Uint8Array, bold: Uint8Array])[];

export interface PdfJob {
  title: string;
  /** SVG markup, in millimetres. */
  pages: readonly string[];
  size: readonly [width: number, height: number];
  typefaces: Typefaces;
  lowInk: boolean;
}

type Style = Record<string, string>;

const numbersIn = (text = ''): number[] => (text.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number);

class Writer {
  readonly pdf: PDFKit.PDFDocument;
  /** Each letter that no font has, with a text that holds it. */
  readonly missing = new Map<string, string>();

  constructor(private readonly job: PdfJob) {
    const [[font]] = job.typefaces;
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      font: font as never,
      info: { Title: job.title, Creator: 'Tablecloth' },
    });
    for (const [number, pair] of job.typefaces.entries()) {
      for (const [weight, bytes] of pair.entries()) this.pdf.registerFont(`${number} ${weight}`, bytes as never);
    }
  }

  page(markup: string): void {
    this.pdf.addPage({ size: this.job.size.map((side) => side * POINTS_A_MILLIMETRE), margin: 0 });
    this.pdf.scale(POINTS_A_MILLIMETRE);
    this.draw(parseXml(markup).root as XmlElement, { fill: 'black', stroke: 'none' });
  }

  private draw(element: XmlElement, outer: Style): void {
    const { pdf } = this;
    const { name, attributes } = element;
    if (this.job.lowInk && 'data-ink' in attributes) return;
    const style = { ...outer };
    for (const key of INHERITED) if (key in attributes) style[key] = attributes[key];
    const at = (key: string): number => Number(attributes[key] ?? 0);
    pdf.save();
    this.transform(attributes.transform);
    if ('opacity' in attributes) pdf.opacity(at('opacity'));
    if (name === 'svg') this.enter(element);
    if (name === 'svg' || name === 'g') {
      for (const child of element.children) if (child instanceof XmlElement) this.draw(child, style);
    } else if (name === 'text') this.text(element, style);
    else if (name === 'image') this.image(element);
    else if (name === 'path') this.paint(style, () => pdf.path(attributes.d ?? ''), Boolean(attributes.d));
    else if (name === 'circle') this.paint(style, () => pdf.circle(at('cx'), at('cy'), at('r')));
    else if (name === 'ellipse') this.paint(style, () => pdf.ellipse(at('cx'), at('cy'), at('rx'), at('ry')));
    else if (name === 'rect') {
      const box = [at('x'), at('y'), at('width'), at('height')] as const;
      this.paint(style, () => (at('rx') > 0 ? pdf.roundedRect(...box, at('rx')) : pdf.rect(...box)));
    } else throw new Error(`A drawing for print cannot hold a <${name}>.`);
    pdf.restore();
  }

  private transform(list = ''): void {
    const { pdf } = this;
    for (const [, kind, given] of list.matchAll(/(\w+)\(([^)]*)\)/g)) {
      const [a, b, c, d, e, f] = numbersIn(given);
      if (kind === 'translate') pdf.translate(a, b ?? 0);
      else if (kind === 'scale') pdf.scale(a, b ?? a);
      else if (kind === 'rotate') pdf.rotate(a, { origin: [b ?? 0, c ?? 0] });
      else pdf.transform(a, b, c, d, e, f);
    }
  }

  /** An inner `svg` clips to its box, and scales its view to it. One with no size only scales nothing. */
  private enter({ attributes }: XmlElement): void {
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => Number(attributes[key] ?? 0));
    if (!(width > 0)) return;
    const [left = 0, top = 0, viewWidth = width] = numbersIn(attributes.viewBox);
    this.pdf
      .rect(x, y, width, height)
      .clip()
      .translate(x, y)
      .scale(width / viewWidth)
      .translate(-left, -top);
  }

  private paint(style: Style, trace: () => unknown, hasShape = true): void {
    const { pdf } = this;
    const [fill, stroke] = [style.fill, style.stroke].map((paint) =>
      paint === 'currentColor' ? (style.color ?? 'black') : paint,
    );
    if (!hasShape || (fill === 'none' && stroke === 'none')) return;
    if (fill !== 'none') pdf.fillColor(fill);
    if (stroke !== 'none') {
      pdf.strokeColor(stroke).lineWidth(Number(style['stroke-width'] ?? 1));
      pdf
        .lineCap((style['stroke-linecap'] ?? 'butt') as 'butt')
        .lineJoin((style['stroke-linejoin'] ?? 'miter') as 'miter');
      const [dash, space = dash] = numbersIn(style['stroke-dasharray']);
      if (dash > 0) pdf.dash(dash, { space });
    }
    trace();
    if (fill === 'none') pdf.stroke();
    else if (stroke === 'none') pdf.fill();
    else pdf.fillAndStroke();
  }

  private lacks(font: string, text: string): string[] {
    const { font: face } = (
      this.pdf.font(font) as unknown as { _font: { font: { hasGlyphForCodePoint(point: number): boolean } } }
    )._font;
    return [...text].filter((letter) => !face.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
  }

  private text({ attributes, text }: XmlElement, style: Style): void {
    const { pdf } = this;
    if (text === '') return;
    const fonts = this.job.typefaces.map((_, number) => `${number} ${Number(attributes['font-weight'] !== '400')}`);
    const font = fonts.find((one) => this.lacks(one, text).length === 0);
    if (!font) for (const letter of this.lacks(fonts[fonts.length - 1], text)) this.missing.set(letter, text);
    pdf.font(font ?? fonts[0]).fontSize(Number(attributes['font-size']));
    // Light text was meant for a colour that a low-ink print leaves out.
    pdf.fillColor(this.job.lowInk ? 'black' : style.fill).translate(Number(attributes.x), Number(attributes.y));
    pdf.scale(Math.min(1.1, Number(attributes.textLength) / pdf.widthOfString(text)) || 1, 1);
    pdf.text(text, 0, 0, { lineBreak: false, baseline: 'alphabetic' });
  }

  private image({ attributes }: XmlElement): void {
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => Number(attributes[key]));
    const fitting = attributes.preserveAspectRatio.endsWith('slice') ? 'cover' : 'fit';
    this.pdf.rect(x, y, width, height).clip();
    this.pdf.image(attributes.href, x, y, { [fitting]: [width, height], align: 'center', valign: 'center' });
  }
}

/** Throws `InputError` for letters that no font has, rather than print boxes in their place. */
function drawPages(job: PdfJob): PDFKit.PDFDocument {
  const writer = new Writer(job);
  for (const page of job.pages) writer.page(page);
  if (writer.missing.size === 0) return writer.pdf;
  const letters = [...writer.missing].slice(0, 5).map(([letter, text]) => `${quote(letter)} (in ${quote(text)})`);
  throw new InputError(
    `The fonts for printing cover Europe's alphabets, but lack ${listed(letters)}. Put that in a picture, or spell it another way.`,
  );
}

/** The same check, for drawings that go elsewhere than to a PDF. */
export function checkLetters(pages: readonly string[], typefaces: Typefaces): void {
  drawPages({ title: '', pages, size: [1, 1], typefaces, lowInk: true });
}

export async function writePdf(job: PdfJob): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = drawPages(job);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  pdf.on('data', (chunk) => chunks.push(chunk));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
