telegram-files-not-allowed = Bu grupta resim ya da dosya gönderme iznim yok. Bir yönetici grup izinlerinden açabilir ya da benden özel sohbette isteyebilirsiniz.
