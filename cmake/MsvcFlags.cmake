# The counterpart of GccFlags.cmake for Microsoft's compiler, which nobody has tried yet.

# Without /fp:contract, a product and a sum are never fused. The manifest comes with resources/windows/program.rc.in.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:/fp:precise> $<$<COMPILE_LANGUAGE:CXX>:/utf-8>
    $<$<COMPILE_LANGUAGE:CXX>:/bigobj> $<$<COMPILE_LANGUAGE:CXX>:/permissive->)
add_link_options(/MANIFEST:NO /STACK:8388608)

function(chaophone_warnings target)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:/W3>)
endfunction()

function(chaophone_test_options target)
endfunction()

function(chaophone_tune_physics kernels)
endfunction()
