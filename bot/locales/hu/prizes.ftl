did-prizes-set = A díjak megváltoztak.
