name: A Winning Move
license: permission
rights_owner: The nimsum authors
validation: custom
