foreach name : ['catalan', 'dutch', 'english', 'english_super', 'french', 'german', 'norwegian',
                'polish', 'spanish']
  default_data += fs.copyfile(name + '.csv', install: true, install_dir: data_folder / 'tiles')
endforeach
