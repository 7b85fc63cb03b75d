apps_sources += files('luck.c')
