name: A Winning Move
uuid: 7f0c5a52-3b1e-4d6c-9a84-5e2d61c7b9f3
license: permission
rights_owner: The nimsum authors
validation: custom
