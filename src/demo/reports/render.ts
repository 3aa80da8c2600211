import { iso } from '#core/base/clock';
import type { Context } from '../kit';
import type { Report } from './catalog';
import { dataView, headingOf, selectRows, typeOf } from './data-views';

const PDF_LINES = 70;

function tableOf(when: Pick<Context, 'world' | 'now'>, { template, filters }: Report) {
  const { columns } = dataView(template.dataView);
  const rows = selectRows(when, template.dataView, columns, filters).map((row) =>
    columns.map((column) => {
      const cell = row[column] ?? null;
      return typeof cell === 'number' && typeOf(column) === 'DATE_TIME' ? iso(cell) : cell;
    }),
  );
  return [columns.map(headingOf), ...rows];
}

/** One page of plain text. */
export function pdfOf(lines: string[]): string {
  const text = lines.map((line) => `(${line.replace(/[^ -~]|[()\\]/g, '?')}) '`).join('\n');
  const content = `BT /F1 7 Tf 10 TL 30 810 Td\n${text}\nET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>',
  ];
  let [body, index] = ['%PDF-1.4\n', 'xref\n0 6\n0000000000 65535 f \n'];
  for (const [number, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${number + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${index}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}

export async function renderReport(
  when: Pick<Context, 'world' | 'now'>,
  report: Report,
  format: 'csv' | 'pdf',
) {
  const table = tableOf(when, report);
  if (format === 'csv')
    return (await import('csv-stringify/sync')).stringify(table, {
      escape_formulas: true,
      cast: { boolean: String },
    });
  const lines = table.slice(0, PDF_LINES).map((row) => row.join(' | '));
  return pdfOf([`${report.name}: ${lines.length - 1} of ${table.length - 1} rows`, '', ...lines]);
}
