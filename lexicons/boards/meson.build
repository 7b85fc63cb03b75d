default_data += fs.copyfile('standard15.txt', install: true, install_dir: data_folder / 'boards')
