export { unprintableIn } from '../../../platform/pdf/fonts';
export { renderPdf } from './render';
export { renderStatement } from './statement';
