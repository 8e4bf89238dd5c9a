import { css } from 'lit';

export const styles = css`
  .panel {
    padding: 16px 20px;
  }
  .figures {
    align-items: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .figures dd {
    font-size: 1.5rem;
  }
  section {
    display: grid;
    gap: 8px;
  }
  .chart {
    width: calc(100% - 36px);
    height: 140px;
    margin-left: 30px;
  }
  table {
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding-block: 10px;
    padding-inline: 8px 0;
    text-align: end;

    &:first-child {
      padding-inline: 0;
      text-align: start;
    }
  }
  th {
    color: var(--_muted);
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }
  td {
    border-top: 1px solid var(--_line);
    overflow-wrap: break-word;

    &:nth-child(4) {
      font-weight: 700;
    }
  }
`;
