default_data += fs.copyfile('english.csv', install: true, install_dir: data_folder / 'tiles')
