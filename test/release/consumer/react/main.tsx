import { createRoot, hydrateRoot } from 'react-dom/client';
import { app } from './app';

const container = document.querySelector('#app') as HTMLElement;
if (container.hasChildNodes()) hydrateRoot(container, app);
else createRoot(container).render(app);
