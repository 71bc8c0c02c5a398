# cmake -DWHOLE=icudt72l.dat -DOUTPUT=data.S -P TrimIcuData.cmake
# Writes assembly that holds the part of ICU's data that the game reads, about a sixth of the whole. Every language keeps
# its numbers, plurals and line breaks, since a mod may bring any. WHOLE may also be ICU's libicudata.a.
cmake_minimum_required(VERSION 3.22)
get_filename_component(folder ${OUTPUT} DIRECTORY)
file(MAKE_DIRECTORY ${folder}/whole)
function(run)
    execute_process(COMMAND ${ARGV} WORKING_DIRECTORY ${folder} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

if(WHOLE MATCHES "\\.a$") # Its one object is the .dat file and nothing else.
    run(ar t ${WHOLE})
    string(REGEX MATCH "icudt[0-9]+[lb]" name "${printed}")
    run(ar x ${WHOLE})
    set(WHOLE ${folder}/whole/${name}.dat)
    run(objcopy --output-target binary --only-section .rodata ${name}_dat.o ${WHOLE})
endif()
get_filename_component(name ${WHOLE} NAME)
string(REGEX MATCH "icudt[0-9]+" symbol ${name})

run(icupkg --list ${WHOLE})
string(REPLACE "\n" ";" unused "${printed}")
list(FILTER unused INCLUDE REGEX "^(coll|curr|lang|rbnf|region|translit|unit|zone)/|\\.(cnv|spp|cfu)$|^unames|/cjdict")
list(FILTER unused EXCLUDE REGEX "^curr/(root|pool|supplementalData)\\.res$") # Plain numbers fail without these.
list(JOIN unused "\n" unused)
file(WRITE ${folder}/unused.txt "${unused}\n")
run(icupkg --ignore-deps --remove unused.txt ${WHOLE} ${name})

file(WRITE ${OUTPUT} "#ifdef __ELF__
.section .note.GNU-stack,\"\",%progbits
.section .rodata
.type ${symbol}_dat,%object
#else
.section .rdata
#endif
.globl ${symbol}_dat
.balign 16
${symbol}_dat:
.incbin \"${folder}/${name}\"
")
