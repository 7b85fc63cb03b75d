foreach name : ['standard15', 'standard21']
  default_data += fs.copyfile(name + '.txt', install: true, install_dir: data_folder / 'boards')
endforeach
