# What docker-compose.yml mounts unless ERRAND_CONFIG names another file. The model is OpenRouter's default.
# Add servers here or in the dashboard; docs/configuration.md lists every setting.
servers: {}
