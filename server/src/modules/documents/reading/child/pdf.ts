import type { FileProblem } from '#common/files/slips';
import type { ShownPage } from '../protocol';
import type { Line } from '../slips/line';
import { pageLines, shownLines } from './pdf-lines';
import { allocate, fourFloats, heap, pdfium, place } from './pdfium';
import type { Picture } from './picture';

// From fpdfview.h, fpdf_edit.h and fpdf_doc.h.
const VIEW_WHOLE_PAGE = 2;
const DYNAMIC_XFA = 2;
const ERROR = { password: 4, security: 5 };
const OBJECT = { path: 2, image: 3, form: 5 };
const WITH_ANNOTATIONS_AS_RGBA = 0x01 | 0x10;

class PdfPage {
  constructor(
    private readonly page: number,
    private readonly form: number,
  ) {
    pdfium.FORM_OnAfterLoadPage(page, form);
  }

  lines(): Line[] {
    return pageLines(this.page, this.form);
  }

  /** Whether it shows words that are not in its text: a scan, values typed over a picture of a form, or a font with no meaning. */
  mayHideText(lines: Line[]): boolean {
    const text = lines.map((line) => line.text.replaceAll(' ', '')).join('');
    const legible = text.replace(/[^\p{Script=Latin}\d.,$-]/gu, '').length;
    if (text.length > 50 && legible < text.length / 2) return true;
    const { paths, pictured } = this.drawings();
    if (text.length < 20) return pictured > 0.02 || paths > 50;
    return text.length < 1000 && (pictured > 0.2 || paths > 400);
  }

  draw(longSide: number): Picture {
    const size = [pdfium.FPDF_GetPageWidthF(this.page), pdfium.FPDF_GetPageHeightF(this.page)];
    const [width = 1, height = 1] = size.map((side) => Math.round((side * longSide) / Math.max(...size)) || 1);
    const bitmap = pdfium.FPDFBitmap_Create(width, height, 1);
    pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
    pdfium.FPDF_RenderPageBitmap(bitmap, this.page, 0, 0, width, height, 0, WITH_ANNOTATIONS_AS_RGBA);
    pdfium.FPDF_FFLDraw(this.form, bitmap, this.page, 0, 0, width, height, 0, WITH_ANNOTATIONS_AS_RGBA);
    const at = pdfium.FPDFBitmap_GetBuffer(bitmap);
    const data = heap().slice(at, at + width * height * 4);
    pdfium.FPDFBitmap_Destroy(bitmap);
    return { data, width, height, channels: 4 };
  }

  flatten(): void {
    // PDFium would take a page that inherits its size for US Letter.
    pdfium.FPDFPage_SetMediaBox(this.page, ...this.bounds());
    pdfium.FPDFPage_SetCropBox(this.page, ...this.bounds());
    pdfium.FPDFPage_Flatten(this.page, 0);
  }

  /** Those that flattening leaves have no ink. */
  removeAnnotations(): void {
    for (let left = pdfium.FPDFPage_GetAnnotCount(this.page); left > 0; left--)
      pdfium.FPDFPage_RemoveAnnot(this.page, left - 1);
  }

  shown(): ShownPage {
    const [width, height] = [pdfium.FPDF_GetPageWidthF(this.page), pdfium.FPDF_GetPageHeightF(this.page)];
    return { width, height, lines: shownLines(this.page, this.bounds()) };
  }

  close(): void {
    pdfium.FORM_OnBeforeClosePage(this.page, this.form);
    pdfium.FPDF_ClosePage(this.page);
  }

  /** What is shown of it: left, bottom, right and top. */
  private bounds(): [number, number, number, number] {
    const [left, top, right, bottom] = fourFloats((at) => pdfium.FPDF_GetPageBoundingBox(this.page, at)) ?? [
      0, 0, 0, 0,
    ];
    return [left, bottom, right, top];
  }

  /** How many paths it has, and the share of it that pictures cover. */
  private drawings(): { paths: number; pictured: number } {
    const whole = pdfium.FPDF_GetPageWidthF(this.page) * pdfium.FPDF_GetPageHeightF(this.page);
    const found = { paths: 0, pictured: 0 };
    const holdsPicture = (object: number): boolean => {
      const type = pdfium.FPDFPageObj_GetType(object);
      if (type === OBJECT.path) found.paths++;
      if (type !== OBJECT.form) return type === OBJECT.image;
      const length = pdfium.FPDFFormObj_CountObjects(object);
      return Array.from({ length }, (_, at) => holdsPicture(pdfium.FPDFFormObj_GetObject(object, at))).includes(true);
    };
    for (let index = 0; index < pdfium.FPDFPage_CountObjects(this.page); index++) {
      const object = pdfium.FPDFPage_GetObject(this.page, index);
      if (!holdsPicture(object)) continue;
      const box = fourFloats((at) => pdfium.FPDFPageObj_GetBounds(object, at, at + 4, at + 8, at + 12));
      if (box) found.pictured += ((box[2] - box[0]) * (box[3] - box[1])) / whole;
    }
    return found;
  }
}

export class Pdf {
  private form: number | undefined;

  private constructor(
    private readonly document: number,
    private readonly bytesAt = 0,
  ) {}

  get pageCount(): number {
    return pdfium.FPDF_GetPageCount(this.document);
  }

  /** Its pages hold only a note that asks for Adobe Reader, which alone can draw the form. */
  get isDynamicForm(): boolean {
    return pdfium.FPDF_GetFormType(this.document) === DYNAMIC_XFA;
  }

  static blank(): Pdf {
    return new Pdf(pdfium.FPDF_CreateNewDocument());
  }

  /** A PDF that only restricts printing or copying opens with the empty password, as it does in any viewer. */
  static open(bytes: Uint8Array, password = ''): Pdf | FileProblem {
    const at = place(bytes);
    const document = pdfium.FPDF_LoadMemDocument(at, bytes.length, password);
    if (!document) return Object.values(ERROR).includes(pdfium.FPDF_GetLastError()) ? 'PASSWORD' : 'DAMAGED';
    const pdf = new Pdf(document, at);
    return pdf.pageCount > 0 ? pdf : 'DAMAGED';
  }

  page(index: number): PdfPage | undefined {
    this.form ??= pdfium.PDFiumExt_InitFormFillEnvironment(this.document, pdfium.PDFiumExt_OpenFormFillInfo());
    const page = pdfium.FPDF_LoadPage(this.document, index);
    return page ? new PdfPage(page, this.form) : undefined;
  }

  /** What was typed into the other's form is drawn on its pages first, since its fields do not come along. */
  append(other: Pdf, indices = Array.from({ length: other.pageCount }, (_, index) => index)): boolean {
    for (const index of indices) {
      const page = other.page(index);
      if (!page) return false;
      page.flatten();
      page.close();
    }
    const list = place(new Uint8Array(Int32Array.from(indices).buffer));
    return pdfium.FPDF_ImportPagesByIndex(this.document, other.document, list, indices.length, this.pageCount);
  }

  /**
   * Replaces a page with one of the same shown size, on which these pages of other PDFs are drawn in turn. Each comes
   * cropped and upright, and in a graphics state of its own, so none can shift the next.
   */
  replaceWithLayers(index: number, layers: [Pdf, number][]): void {
    const old = pdfium.FPDF_LoadPage(this.document, index);
    const [width, height] = [pdfium.FPDF_GetPageWidthF(old), pdfium.FPDF_GetPageHeightF(old)];
    pdfium.FPDF_ClosePage(old);
    pdfium.FPDFPage_Delete(this.document, index);
    const page = pdfium.FPDFPage_New(this.document, index, width, height);
    for (const [source, at] of layers) {
      const layer = pdfium.FPDF_NewXObjectFromPage(this.document, source.document, at);
      if (!layer) throw new Error('A page could not be copied.');
      pdfium.FPDFPage_InsertObject(page, pdfium.FPDF_NewFormObjectFromXObject(layer));
      pdfium.FPDF_CloseXObject(layer);
    }
    if (!pdfium.FPDFPage_GenerateContent(page)) throw new Error('A page could not be written.');
    pdfium.FPDF_ClosePage(page);
  }

  /** Returns the bookmark, to be the parent of others. */
  bookmark(title: string, pageIndex: number, parent = 0): number {
    const bookmark = pdfium.EPDFBookmark_AppendChild(
      this.document,
      parent,
      place(Buffer.from(`${title}\0`, 'utf16le')),
    );
    const page = pdfium.FPDF_LoadPage(this.document, pageIndex);
    pdfium.EPDFBookmark_SetDest(this.document, bookmark, pdfium.EPDFDest_CreateView(page, VIEW_WHOLE_PAGE, 0, 0));
    pdfium.FPDF_ClosePage(page);
    return bookmark;
  }

  close(): void {
    if (this.form) pdfium.PDFiumExt_ExitFormFillEnvironment(this.form);
    pdfium.FPDF_CloseDocument(this.document);
    pdfium.pdfium.wasmExports.free(this.bytesAt);
  }

  withoutPassword(): Uint8Array {
    if (!pdfium.EPDF_RemoveEncryption(this.document)) throw new Error('The encryption could not be removed.');
    return this.save();
  }

  save(): Uint8Array {
    const writer = pdfium.PDFiumExt_OpenFileWriter();
    if (!pdfium.PDFiumExt_SaveAsCopy(this.document, writer)) throw new Error('The PDF could not be written.');
    const size = pdfium.PDFiumExt_GetFileWriterSize(writer);
    const at = allocate(size);
    pdfium.PDFiumExt_GetFileWriterData(writer, at, size);
    return heap().slice(at, at + size);
  }
}
