import { define } from '../../../components/common/define.js';
import { ClassGrid } from './grid.js';
import { PupilSheet } from './pupil-sheet.js';
import { ClassReport } from './report.js';

define({ 'class-report': ClassReport, 'class-grid': ClassGrid, 'pupil-sheet': PupilSheet });

declare global {
  interface HTMLElementTagNameMap {
    'class-report': ClassReport;
    'class-grid': ClassGrid;
    'pupil-sheet': PupilSheet;
  }
}
