# The programs and their data are installed as ever, and pip puts them in its bin/ and share/.
python = import('python').find_installation()
install_subdir('jackdaw',
  exclude_directories: '__pycache__',
  install_dir: python.get_install_dir(pure: true),
)
