backups: true
