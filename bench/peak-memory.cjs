// Preloaded, this prints the process's peak memory, in megabytes, as it exits.
process.on('exit', () => console.error(process.resourceUsage().maxRSS * 0.001024));
