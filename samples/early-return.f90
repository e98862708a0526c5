! A Fortran function with an early return meets three blockers in a loop.
! Try: --inline-all --hook fir:region=allow --multi-block --clone wrap

module roots
  implicit none
contains
  real function safe_root(x)
    real, intent(in) :: x
    safe_root = 0.0
    if (x < 0.0) return
    safe_root = sqrt(x)
  end function

  real function sum_of_roots(values)
    real, intent(in) :: values(6)
    integer :: i
    sum_of_roots = 0.0
    do i = 1, 6
      sum_of_roots = sum_of_roots + safe_root(values(i))
    end do
  end function
end module

program demo
  use roots
  print *, sum_of_roots([4.0, -1.0, 9.0, -16.0, 2.25, 0.0])
end program
