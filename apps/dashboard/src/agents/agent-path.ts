export const getAgentPath = (id: string, tab = ""): string => `/agents/${encodeURIComponent(id)}${tab && `/${tab}`}`;
