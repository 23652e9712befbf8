#error "A prototype test must find the other header of this name, although its path is longer."
