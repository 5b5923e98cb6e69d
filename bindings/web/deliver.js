// Emscripten links this in as web.c's mzl_deliver.
function deliver(channel, bytes, length) {
  Module.deliver(channel, HEAPU8.slice(bytes, bytes + length));
}

mergeInto(LibraryManager.library, { mzl_deliver: deliver });
