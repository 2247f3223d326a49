const WIDTH = 40;

/** A line for each label: its bar, and its count or `note`. Anything above zero gets at least a sliver. */
export function barChart(
  rows: readonly { readonly label: string; readonly size: number; readonly note?: string }[],
): string {
  const largest = Math.max(...rows.map(({ size }) => size));
  const labelWidth = Math.max(...rows.map(({ label }) => label.length));
  const line = ({ label, size, note = String(size) }: (typeof rows)[number]): string => {
    const bar = size > 0 ? `${'█'.repeat(Math.round((size / largest) * WIDTH)) || '▏'} ` : '';
    return `  ${label.padStart(labelWidth)} ${bar}${note}\n`;
  };
  return rows.map(line).join('');
}

export function lengthsChart(distribution: Readonly<Record<number, number>>): string {
  return barChart(Object.entries(distribution).map(([label, size]) => ({ label, size })));
}
