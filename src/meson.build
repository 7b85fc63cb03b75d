# Each layer is a library that is given the headers of those before it, and no others.
# Within a layer, a folder includes only those before it: scripts/check-layers sees to that.
subdir('core')
subdir('io')
subdir('apps')
