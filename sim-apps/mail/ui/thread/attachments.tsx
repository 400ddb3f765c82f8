import { Download, File, FileImage, FileQuestion, FileSpreadsheet, FileText } from "lucide-react";
import { countOf } from "../../../kit/format.ts";
import { Modal } from "../../../kit/ui/modal.tsx";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { FileSummary } from "../../files.ts";
import type { Attachment } from "../../records.ts";
import { client } from "../client.ts";
import { Button, IconButton } from "../widgets/buttons.tsx";
import { Notice, Pending } from "../widgets/states.tsx";
import { formatSize } from "../wording.ts";
import { parseCsv } from "./csv.ts";

const PREVIEW_ROWS = 1000;
const PREVIEW_COLUMNS = 50;
const NUMERIC = /^-?[$€£]?-?\d[\d,]*(\.\d+)?%?$/;

const isPicture = (type: string) => type === "image/png" || type === "image/jpeg";

async function download(id: string): Promise<void> {
  const { name, type, encoding, content } = await client.query("attachment", { id });
  const bytes = encoding === "utf8" ? content : Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function FileIcon({ type, size }: { type: string; size: number }) {
  if (type === "text/csv") return <FileSpreadsheet size={size} className="file-icon-table" aria-hidden />;
  const Icon = isPicture(type) ? FileImage : type.startsWith("text/") ? FileText : File;
  return <Icon size={size} className="file-icon" aria-hidden />;
}

export function AttachmentList({ files, onOpen }: { files: readonly FileSummary[]; onOpen(id: string): void }) {
  return (
    <ul className="files" aria-label="Attachments">
      {files.map(({ id, name, type, size }) => (
        <li key={id} className="file">
          <button type="button" className="file-open" title={name} onClick={() => onOpen(id)}>
            <span className="visually-hidden">Preview </span>
            <FileIcon type={type} size={22} />
            <span>
              <bdi className="truncate">{name}</bdi>
              <small>{formatSize(size)}</small>
            </span>
          </button>
          <IconButton icon={Download} label={`Download ${name}`} onClick={() => download(id).catch(toastError)} />
        </li>
      ))}
    </ul>
  );
}

function CsvTable({ name, content }: Attachment) {
  const [head = [], ...all] = parseCsv(content);
  const rows = all.slice(0, PREVIEW_ROWS).map((cells, index) => ({ cells, number: index + 1 }));
  const width = Math.max(head.length, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: Math.min(width, PREVIEW_COLUMNS) }, (_, at) => ({
    at,
    className: rows.every(({ cells }) => !cells[at] || NUMERIC.test(cells[at])) ? "numeric" : undefined,
  }));
  return (
    <>
      <table className="csv" aria-label={name}>
        <thead>
          <tr>
            {columns.map(({ at, className }) => (
              <th key={at} scope="col" className={className}>
                <bdi>{head[at]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, number }) => (
            <tr key={number}>
              {columns.map(({ at, className }) => (
                <td key={at} className={className}>
                  <bdi>{cells[at]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(all.length > rows.length || width > columns.length) && (
        <p className="viewer-text muted">This is only the start of the table. Download the file to see all of it.</p>
      )}
    </>
  );
}

function Preview({ file }: { file: Attachment }) {
  if (file.encoding === "utf8") {
    return file.type === "text/csv" ? (
      <CsvTable {...file} />
    ) : (
      <pre className="viewer-text plain-text">{file.content}</pre>
    );
  }
  if (isPicture(file.type)) return <img src={`data:${file.type};base64,${file.content}`} alt={file.name} />;
  return <Notice icon={FileQuestion} title="No preview" text="Download this file to open it." />;
}

export function AttachmentViewer({ id, onClose }: { id: string; onClose(): void }) {
  const query = client.useQuery("attachment", { id });
  const file = query.data;
  const rows = file?.type === "text/csv" && file.encoding === "utf8" ? parseCsv(file.content).slice(1) : undefined;
  return (
    <Modal title={file?.name ?? "Attachment"} className="viewer" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
      <section className="viewer-content" aria-label="Preview" tabIndex={0}>
        {file ? <Preview file={file} /> : <Pending query={query} />}
      </section>
      {file && (
        <div className="viewer-foot">
          <span className="muted">{`${rows ? `${countOf(rows.length, "row")} · ` : ""}${formatSize(file.size)}`}</span>
          <Button icon={Download} onClick={() => download(id).catch(toastError)}>
            Download
          </Button>
        </div>
      )}
    </Modal>
  );
}
