// Headers that g++ 12 has on Linux and this toolchain lacks. Any other missing header is a typo.

const BY_FOLDER = {
  '': `cxxabi.h execinfo.h netdb.h omp.h pwd.h quadmath.h syslog.h termios.h ucontext.h wait.h`,
  'bits/': `algorithmfwd.h align.h alloc_traits.h allocated_ptr.h allocator.h atomic_base.h atomic_futex.h
    atomic_lockfree_defines.h atomic_timed_wait.h atomic_wait.h atomic_word.h basic_file.h basic_ios.h basic_string.h
    boost_concept_check.h c++0x_warning.h c++allocator.h c++config.h c++io.h c++locale.h char_traits.h charconv.h
    chrono.h codecvt.h concept_check.h cow_string.h cpp_type_traits.h cpu_defines.h ctype_base.h ctype_inline.h
    cxxabi_forced.h cxxabi_init_exception.h cxxabi_tweaks.h enable_special_members.h erase_if.h error_constants.h
    exception.h exception_defines.h exception_ptr.h extc++.h forward_list.h fs_dir.h fs_fwd.h fs_ops.h fs_path.h
    functexcept.h functional_hash.h gslice.h gslice_array.h gthr-default.h gthr-posix.h gthr-single.h gthr.h
    hash_bytes.h hashtable.h hashtable_policy.h indirect_array.h invoke.h ios_base.h iterator_concepts.h
    locale_classes.h locale_conv.h locale_facets.h locale_facets_nonio.h localefwd.h mask_array.h max_size_type.h
    memoryfwd.h messages_members.h mofunc_impl.h move.h move_only_function.h nested_exception.h new_allocator.h
    node_handle.h opt_random.h os_defines.h ostream_insert.h parse_numbers.h postypes.h predefined_ops.h ptr_traits.h
    quoted_string.h random.h range_access.h ranges_algo.h ranges_algobase.h ranges_base.h ranges_cmp.h
    ranges_uninitialized.h ranges_util.h refwrap.h regex.h regex_automaton.h regex_compiler.h regex_constants.h
    regex_error.h regex_executor.h regex_scanner.h semaphore_base.h shared_ptr.h shared_ptr_atomic.h shared_ptr_base.h
    slice_array.h specfun.h std_abs.h std_function.h std_mutex.h std_thread.h stdtr1c++.h stl_algo.h stl_algobase.h
    stl_bvector.h stl_construct.h stl_deque.h stl_function.h stl_heap.h stl_iterator.h stl_iterator_base_funcs.h
    stl_iterator_base_types.h stl_list.h stl_map.h stl_multimap.h stl_multiset.h stl_numeric.h stl_pair.h stl_queue.h
    stl_raw_storage_iter.h stl_relops.h stl_set.h stl_stack.h stl_tempbuf.h stl_tree.h stl_uninitialized.h
    stl_vector.h stream_iterator.h streambuf_iterator.h stringfwd.h this_thread_sleep.h time_members.h
    uniform_int_dist.h unique_lock.h unique_ptr.h unordered_map.h unordered_set.h uses_allocator.h
    uses_allocator_args.h utility.h valarray_after.h valarray_array.h valarray_before.h`,
  'ext/': `algorithm aligned_buffer.h alloc_traits.h atomicity.h bitmap_allocator.h cast.h cmath
    codecvt_specializations.h concurrence.h debug_allocator.h enc_filebuf.h extptr_allocator.h functional iterator
    malloc_allocator.h memory mt_allocator.h new_allocator.h numeric numeric_traits.h opt_random.h pod_char_traits.h
    pointer.h pool_allocator.h random rb_tree rc_string_base.h rope ropeimpl.h slist sso_string_base.h stdio_filebuf.h
    stdio_sync_filebuf.h string_conversions.h throw_allocator.h type_traits.h typelist.h vstring.h vstring_fwd.h
    vstring_util.h`,
  'ext/pb_ds/': `assoc_container.hpp exception.hpp hash_policy.hpp list_update_policy.hpp priority_queue.hpp
    tag_and_trait.hpp tree_policy.hpp trie_policy.hpp`,
  'ext/pb_ds/detail/': `standard_policies.hpp`,
  'sys/': `acct.h auxv.h bitypes.h cdefs.h debugreg.h elf.h epoll.h fanotify.h fsuid.h gmon.h gmon_out.h inotify.h
    io.h ipc.h kd.h klog.h mount.h msg.h mtio.h pci.h perm.h personality.h pidfd.h prctl.h procfs.h profil.h ptrace.h
    queue.h quota.h raw.h reboot.h rseq.h sem.h sendfile.h shm.h signalfd.h single_threaded.h socketvar.h soundcard.h
    statfs.h swap.h syslog.h sysmacros.h termios.h timerfd.h ttychars.h ucontext.h unistd.h user.h vfs.h vlimit.h
    vm86.h vt.h wait.h xattr.h`,
  'tr1/': `array ccomplex cctype cfenv cfloat cinttypes climits cmath complex complex.h cstdarg cstdbool cstdint
    cstdio cstdlib ctgmath ctime ctype.h cwchar cwctype fenv.h float.h functional functional_hash.h hashtable.h
    hashtable_policy.h inttypes.h limits.h math.h memory random random.h regex shared_ptr.h special_function_util.h
    stdarg.h stdbool.h stdint.h stdio.h stdlib.h tgmath.h tuple type_traits unordered_map unordered_map.h
    unordered_set unordered_set.h utility wchar.h wctype.h`,
};

export const GCC_ONLY_HEADERS = new Set(
  Object.entries(BY_FOLDER).flatMap(([folder, names]) => names.split(/\s+/).map((name) => folder + name)),
);
